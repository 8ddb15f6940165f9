//! Renumbers the wasm's imports, functions and locals, so that it compresses better. What it
//! computes stays the same.

use crate::order;
use anyhow::{Context, Result, ensure};
use std::convert::Infallible;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, Function, FunctionSection, ImportSection, Module, ValType};
use wasmparser::{
    CodeSectionReader, FunctionBody, FunctionSectionReader, Import, Operator, Parser, Payload,
};

/// The local that holds a function's stack frame. With the same number in every function, the code
/// that opens, uses and closes a frame is the same bytes too. Few functions have more parameters.
const FRAME: u32 = 11;

type Outcome<T = ()> = Result<T, reencode::Error>;

/// Returns the wasm, and the script that provides its imports.
///
/// wasm-bindgen ends each import's name with a hash, so that a script cannot link to another
/// build's wasm. The hashes do not compress, and the site's file names keep builds apart already.
pub fn repack(wasm: &[u8], mut script: String) -> Result<(Vec<u8>, String)> {
    let mut packer = Packer::read(wasm).context("cannot read the wasm")?;
    for (i, name) in packer.imports.iter().enumerate() {
        let old = format!("\n{name}: ");
        ensure!(script.contains(&old), "the script does not provide {name}");
        script = script.replace(&old, &format!("\n{i}: "));
    }
    let mut bodies = Vec::new();
    for index in 0..packer.functions.len() {
        bodies.push(packer.function(index)?.into_raw_body());
    }
    packer.order = order::by_likeness(&bodies);
    let mut module = Module::new();
    packer.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok((module.finish(), script))
}

#[derive(Default)]
struct Packer<'a> {
    /// All are functions, which come first in the numbering.
    imports: Vec<&'a str>,
    /// How many parameters each type has.
    parameters: Vec<u32>,
    /// Each function's type and body.
    functions: Vec<(u32, FunctionBody<'a>)>,
    /// The functions' old indices, in their new order.
    order: Vec<usize>,
}

impl<'a> Packer<'a> {
    fn read(wasm: &'a [u8]) -> Result<Self> {
        let (mut packer, mut types) = (Self::default(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(section) => {
                    for it in section.into_iter_err_on_gc_types() {
                        packer.parameters.push(it?.params().len() as u32);
                    }
                }
                Payload::ImportSection(section) => {
                    for import in section {
                        let Import { name, ty, .. } = import?;
                        ensure!(
                            matches!(ty, wasmparser::TypeRef::Func(_)),
                            "{name} is no function"
                        );
                        packer.imports.push(name);
                    }
                }
                Payload::FunctionSection(it) => types = it.into_iter().collect::<Result<_, _>>()?,
                Payload::CodeSectionEntry(body) => {
                    packer.functions.push((types[packer.functions.len()], body));
                }
                _ => {}
            }
        }
        Ok(packer)
    }

    /// The function with its frame moved to `FRAME`, after unused locals if it has too few.
    fn function(&mut self, index: usize) -> Outcome<Function> {
        let (ty, body) = self.functions[index].clone();
        let parameters = self.parameters[ty as usize];
        let mut code: Vec<_> =
            body.get_operators_reader()?.into_iter().collect::<Result<_, _>>()?;
        // Each local's old number, and its type.
        let mut locals = Vec::new();
        for group in body.get_locals_reader()? {
            let (count, ty) = group?;
            for _ in 0..count {
                locals.push((Some(parameters + locals.len() as u32), self.val_type(ty)?));
            }
        }
        let frame = frame_of(&code).and_then(|frame| frame.checked_sub(parameters));
        if let (Some(from), Some(to)) = (frame, FRAME.checked_sub(parameters)) {
            let frame = locals.remove(from as usize);
            locals.resize(locals.len().max(to as usize), (None, ValType::I32));
            locals.insert(to as usize, frame);
        }
        for operator in &mut code {
            if let Operator::LocalGet { local_index: old }
            | Operator::LocalSet { local_index: old }
            | Operator::LocalTee { local_index: old } = operator
                && let Some(place) = locals.iter().position(|local| local.0 == Some(*old))
            {
                *old = parameters + place as u32;
            }
        }
        let mut function = Function::new_with_locals_types(locals.iter().map(|local| local.1));
        for operator in code {
            function.instruction(&self.instruction(operator)?);
        }
        Ok(function)
    }
}

/// The local that is given the stack pointer less the frame's size.
fn frame_of(code: &[Operator]) -> Option<u32> {
    use Operator::{GlobalGet, I32Const, LocalTee};
    code.windows(4).find_map(|run| match run {
        [GlobalGet { .. }, I32Const { .. }, _, LocalTee { local_index }] => Some(*local_index),
        _ => None,
    })
}

impl Reencode for Packer<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Outcome<u32> {
        let imports = self.imports.len();
        let place = self.order.iter().position(|index| imports + index == old as usize);
        Ok(place.map_or(old, |place| (imports + place) as u32))
    }

    fn parse_import(&mut self, section: &mut ImportSection, import: Import) -> Outcome {
        section.import(import.module, &section.len().to_string(), self.entity_type(import.ty)?);
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        _: FunctionSectionReader,
    ) -> Outcome {
        for &index in &self.order {
            section.function(self.functions[index].0);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, section: &mut CodeSection, _: CodeSectionReader) -> Outcome {
        for index in self.order.clone() {
            section.function(&self.function(index)?);
        }
        Ok(())
    }
}

//! IndexedDB, as one store of `[key, value]` pairs.

use super::leaving::Leaving;
use crate::dom::{self, OrLog, window};
use js_sys::{Array, Promise};
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;
use tetro_play::{Database, Pending, StoreError, Transaction};
use wasm_bindgen::prelude::*;
use web_sys::{
    DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction,
    IdbTransactionMode, console,
};

const NAME: &str = "tetro";
const STORE: &str = "values";

/// `None` where the browser refuses, and in an embed.
pub async fn open_database() -> Option<Rc<dyn Database>> {
    if dom::is_embedded() {
        return None;
    }
    let connection = connect().await.or_log()?.into();
    Some(Rc::new(IndexedDb { connection, leaving: Leaving::watch() }))
}

struct IndexedDb {
    connection: RefCell<IdbDatabase>,
    leaving: Rc<Leaving>,
}

struct IndexedTransaction {
    transaction: IdbTransaction,
    store: IdbObjectStore,
    /// It has been committed, or has failed by itself.
    has_ended: Cell<bool>,
    leaving: Rc<Leaving>,
}

impl Database for IndexedDb {
    fn begin(&self) -> Pending<'_, Box<dyn Transaction>> {
        let begin = || {
            self.connection
                .borrow()
                .transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite)
        };
        Box::pin(async move {
            self.leaving.admit().await;
            let transaction = match begin() {
                Ok(transaction) => transaction,
                // The browser closes a connection when its storage process restarts, or is cleared.
                Err(_) => {
                    self.connection.replace(connect().await.map_err(store_error)?);
                    begin().map_err(store_error)?
                }
            };
            let store = transaction.object_store(STORE).map_err(store_error)?;
            self.leaving.add(&transaction);
            let (has_ended, leaving) = (false.into(), self.leaving.clone());
            Ok(Box::new(IndexedTransaction { transaction, store, has_ended, leaving }) as _)
        })
    }

    fn is_lasting(&self) -> bool {
        true
    }
}

impl IndexedTransaction {
    /// A request fails because its transaction has, so the transaction's error is the cause.
    fn cause(&self, error: JsValue) -> StoreError {
        let cause = self.transaction.error();
        self.has_ended.set(self.has_ended.get() || cause.is_some());
        store_error(cause.map_or(error, JsValue::from))
    }
}

impl Transaction for IndexedTransaction {
    fn read(&self, keys: Range<String>, most: u32) -> Pending<'_, Vec<(String, String)>> {
        let request =
            key_range(&keys).and_then(|keys| self.store.get_all_with_key_and_limit(&keys, most));
        let pair = |pair: JsValue| {
            let pair: Array = pair.dyn_into().ok()?;
            pair.get(0).as_string().zip(pair.get(1).as_string())
        };
        Box::pin(async move {
            let pairs =
                async { result_of(&request?).await }.await.map_err(|error| self.cause(error))?;
            Ok(pairs.unchecked_into::<Array>().iter().filter_map(pair).collect())
        })
    }

    fn put(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let key = JsValue::from(key);
        let put = self.store.put_with_key(&Array::of2(&key, &value.into()), &key);
        put.map(drop).map_err(|error| self.cause(error))
    }

    fn delete(&self, keys: Range<String>) -> Result<(), StoreError> {
        key_range(&keys)
            .and_then(|keys| self.store.delete(&keys))
            .map(drop)
            .map_err(|error| self.cause(error))
    }

    /// A transaction commits by itself once nothing more is asked of it.
    fn commit(self: Box<Self>) -> Pending<'static, ()> {
        self.has_ended.set(true);
        let ended = Promise::new(&mut |resolve, reject| {
            self.transaction.set_oncomplete(Some(&resolve));
            self.transaction.set_onabort(Some(&reject));
        });
        Box::pin(async move { ended.await.map(drop).map_err(|error| self.cause(error)) })
    }
}

impl Drop for IndexedTransaction {
    fn drop(&mut self) {
        self.leaving.remove(&self.transaction);
        if !self.has_ended.get() {
            self.transaction.abort().or_log();
        }
    }
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or("This browser has no IndexedDB.")?.open(NAME)?;
    let opening = request.clone();
    let create_store = Closure::once(move || {
        opening
            .result()
            .and_then(|it| it.unchecked_ref::<IdbDatabase>().create_object_store(STORE))
            .or_log();
    });
    request.set_onupgradeneeded(Some(create_store.as_ref().unchecked_ref()));
    let connection: IdbDatabase = result_of(&request).await?.unchecked_into();
    // So that an open tab never holds up a later version's upgrade.
    let closing = connection.clone();
    connection
        .set_onversionchange(Some(Closure::once_into_js(move || closing.close()).unchecked_ref()));
    Ok(connection)
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let done = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    match done.await {
        Ok(_) => request.result(),
        Err(event) => Err(request.error()?.map_or(event, JsValue::from)),
    }
}

fn key_range(Range { start, end }: &Range<String>) -> Result<IdbKeyRange, JsValue> {
    IdbKeyRange::bound_with_lower_open_and_upper_open(&start.into(), &end.into(), false, true)
}

pub(super) fn store_error(error: JsValue) -> StoreError {
    console::warn_1(&error);
    match error.dyn_ref().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => StoreError::Full,
        _ => StoreError::Blocked,
    }
}

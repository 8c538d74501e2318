id: mayy-ziyada
name:
  ar: مي زيادة
  en: Mayy Ziyada
  translit: Mayy Ziyādah
died: 1360
prominence: 4
fields:
  - litterateur
regions:
  - egypt
aliases:
  exonym:
    - May Ziadeh
ids:
  openiti: 1360MayZiyada
review:
  status: model-labelled

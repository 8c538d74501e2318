id: history
name:
  ar: التاريخ
  en: History
  translit: al-Tarikh
prominence: 5
aliases:
  known-as:
    - التواريخ
    - التاريخ الإسلامي
    - Islamic history
    - Historiography
    - Chronicles
    - Sejarah
    - Histoire
    - Geschichte
    - İslam tarihi
  sub-topic:
    - الفتوح
    - تاريخ الخلفاء
    - Conquests
    - Annals
ids:
  shamela: 25
review:
  status: model-labelled

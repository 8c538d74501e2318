id: compendia
name:
  ar: الجوامع
  en: Collected Works
  translit: al-Jawami
prominence: 2
aliases:
  known-as:
    - المجاميع
    - Compendia
    - Compilations
    - Külliyat
  sub-topic:
    - الموسوعات
    - المجلات
    - Encyclopaedias
    - Journals
ids:
  shamela: 36
review:
  status: model-labelled

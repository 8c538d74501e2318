id: nazik-al-malaika
name:
  ar: نازك الملائكة
  en: Nazik al-Mala'ika
  translit: Nāzik al-Malāʼikah
died: 1428
prominence: 3
fields:
  - poet
regions:
  - iraq
ids:
  shamela: 1634
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

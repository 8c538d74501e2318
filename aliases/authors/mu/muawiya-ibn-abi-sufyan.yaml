id: muawiya-ibn-abi-sufyan
name:
  ar: معاوية بن أبي سفيان
  en: Mu'awiya ibn Abi Sufyan
  translit: Muʻāwiyah ibn Abī Sufyān
died: 60
prominence: 4
fields:
  - statesman
regions:
  - syria
aliases:
  full:
    - معاوية بن صخر بن حرب بن أمية
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الأموي
    - القرشي
ids:
  shamela: 3013
  openiti: 0060MucawiyaIbnAbiSufyan
  tdv: muaviye-b-ebu-sufyan
note: The first Umayyad caliph; the verse ascribed to him was collected in modern times.
sources:
  - work: taqrib
    at: "6758"
    for:
      - name
      - died
  - work: tdv
    at: muaviye-b-ebu-sufyan
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

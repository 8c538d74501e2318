id: ali-ibn-abi-talib
name:
  ar: علي بن أبي طالب
  en: Ali ibn Abi Talib
  translit: ʻAlī ibn Abī Ṭālib
born: about 23 BH
died: 40
prominence: 5
fields:
  - statesman
regions:
  - hijaz
  - iraq
aliases:
  known-as:
    - الإمام علي
  full:
    - علي بن أبي طالب بن عبد المطلب
  kunya:
    - أبو الحسن
  nisba:
    - الهاشمي
    - القرشي
ids:
  openiti: 0040CaliIbnAbiTalib
  viaf: "34436377"
  lc: n50039100
note: Cousin and son-in-law of the Prophet, the fourth caliph and the first Imam of the Shia.
sources:
  - work: kahhala
    at: 7/112
    for:
      - name
      - died
  - work: hadiyya
    at: 1/667
    for:
      - name
      - died
  - work: taqrib
    at: "4753"
    for:
      - name
review:
  status: model-labelled

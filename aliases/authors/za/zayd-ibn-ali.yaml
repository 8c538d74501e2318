id: zayd-ibn-ali
name:
  ar: زيد بن علي
  en: Zayd ibn Ali
  translit: Zayd ibn ʻAlī
born: about 80
died: 122
prominence: 4
regions:
  - hijaz
  - iraq
teachers:
  - ali-zayn-al-abidin
aliases:
  known-as:
    - الإمام زيد
  full:
    - زيد بن علي بن الحسين
  kunya:
    - أبو الحسين
  nisba:
    - الهاشمي
    - العلوي
ids:
  openiti: 0122ZaydIbnCali
  tdv: zeyd-b-ali
note: Grandson of al-Husayn who led a rising in Kufa; the Zaydis take their name from him.
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

id: zayd-ibn-ali
name:
  ar: زيد بن علي
  en: Zayd ibn Ali
  translit: Zayd ibn ʻAlī
born: about 80
died: 122
prominence: 4
fields:
  - jurist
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
  - work: kahhala
    at: 4/190
    for:
      - name
      - died
    says:
      born: 79
  - work: taqrib
    at: "2149"
    for:
      - name
      - died
  - work: tdv
    at: zeyd-b-ali
    for:
      - name
      - died
review:
  status: model-labelled

id: halaki-al-qaramani
name:
  ar: هلاكي القراماني
  en: Halaki al-Qaramani
  translit: Halākī al-Qarāmānī
died: 983
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Helâkî
ids:
  tdv: helaki
sources:
  - work: hadiyya
    at: 2/413
    for:
      - name
      - died
  - work: tdv
    at: helaki
    for:
      - name
      - died
review:
  status: model-labelled

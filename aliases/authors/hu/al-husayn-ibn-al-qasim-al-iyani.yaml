id: al-husayn-ibn-al-qasim-al-iyani
name:
  ar: الحسين بن القاسم العياني
  en: al-Husayn ibn al-Qasim al-Iyani
  translit: al-Ḥusayn ibn al-Qāsim al-ʻIyānī
died: 404
prominence: 2
tradition: zaydi
fields:
  - theologian
regions:
  - yemen
aliases:
  full:
    - الحسين بن القاسم بن علي
ids:
  openiti: 0404MahdiHusaynIbnQasim
sources:
  - work: kahhala
    at: 4/41
    for:
      - name
      - died
  - work: hadiyya
    at: 1/307
    for:
      - name
      - died
  - work: openiti
    at: 0404MahdiHusaynIbnQasim
    for:
      - name
      - died
review:
  status: model-labelled

id: muhyi-al-din-khatib-zadah
name:
  ar: محيي الدين خطيب زاده
  en: Muhyi al-Din Khatib Zadah
  translit: Muḥyī al-Dīn Khaṭīb Zādah
died: 901
prominence: 2
school: hanafi
fields:
  - jurist
  - theologian
regions:
  - anatolia
aliases:
  full:
    - محمد بن إبراهيم
  regional:
    - Hatibzâde Muhyiddin Efendi
ids:
  tdv: hatibzade-muhyiddin-efendi
sources:
  - work: tdv
    at: hatibzade-muhyiddin-efendi
    for:
      - name
      - died
review:
  status: model-labelled

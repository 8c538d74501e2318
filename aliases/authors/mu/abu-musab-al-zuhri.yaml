id: abu-musab-al-zuhri
name:
  ar: أبو مصعب الزهري
  en: Abu Mus'ab al-Zuhri
  translit: Abū Muṣʻab al-Zuhrī
born: 150
died: 242
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - أحمد بن القاسم بن الحارث
  nisba:
    - المدني
ids:
  tdv: ebu-musab
sources:
  - work: tdv
    at: ebu-musab
    for:
      - name
      - born
      - died
review:
  status: model-labelled

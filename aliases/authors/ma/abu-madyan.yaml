id: abu-madyan
name:
  ar: أبو مدين الغوث
  en: Abu Madyan al-Ghawth
  translit: Abū Madyan al-Ghawth
born: about 515
died: 594
prominence: 3
school: maliki
tradition: sunni
fields:
  - sufi
regions:
  - maghrib
aliases:
  known-as:
    - أبو مدين
  full:
    - شعيب بن الحسين
  kunya:
    - أبو مدين
  nisba:
    - الأنصاري
    - الأندلسي
    - التلمساني
  regional:
    - Sidi Boumediene
ids:
  viaf: "95676329"
  tdv: ebu-medyen
sources:
  - work: kahhala
    at: 4/302
    says:
      died: 589
  - work: hadiyya
    at: 1/417
    for:
      - died
      - school
  - work: tdv
    at: ebu-medyen
    for:
      - died
review:
  status: model-labelled

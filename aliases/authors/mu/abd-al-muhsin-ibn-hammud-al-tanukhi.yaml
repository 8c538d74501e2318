id: abd-al-muhsin-ibn-hammud-al-tanukhi
name:
  ar: عبد المحسن بن حمود التنوخي
  en: Abd al-Muhsin ibn Hammud al-Tanukhi
  translit: ʻAbd al-Muḥsin ibn Ḥammūd al-Tanūkhī
born: 570
died: 643
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - syria
aliases:
  full:
    - عبد المحسن بن حمود بن عبد المحسن
  laqab:
    - أمين الدين
  nisba:
    - الحلبي
sources:
  - work: kahhala
    at: 6/172
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/621
    for:
      - name
      - born
      - died
  - work: fihrist
    at: person_90065300
    for:
      - name
review:
  status: model-labelled

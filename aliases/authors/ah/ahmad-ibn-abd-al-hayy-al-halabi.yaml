id: ahmad-ibn-abd-al-hayy-al-halabi
name:
  ar: أحمد بن عبد الحي الحلبي
  en: Ahmad ibn Abd al-Hayy al-Halabi
  translit: Aḥmad ibn ʻAbd al-Ḥayy al-Ḥalabī
died: 1120
prominence: 2
school: shafii
fields:
  - poet
  - sufi
regions:
  - morocco
aliases:
  full:
    - أحمد بن عبد الحي
  kunya:
    - أبو العباس
  laqab:
    - سراج الدين
  nisba:
    - الفاسي
ids:
  tdv: halebi-ahmed-b-abdulhay
sources:
  - work: kahhala
    at: 1/263
    for:
      - name
      - died
  - work: hadiyya
    at: 1/168
    for:
      - name
      - died
  - work: tdv
    at: halebi-ahmed-b-abdulhay
    for:
      - name
      - died
review:
  status: model-labelled

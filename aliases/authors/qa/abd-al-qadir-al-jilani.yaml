id: abd-al-qadir-al-jilani
name:
  ar: عبد القادر الجيلاني
  en: Abd al-Qadir al-Jilani
  translit: ʻAbd al-Qādir al-Jīlānī
born: 470 or 471
died: 561
prominence: 5
school: hanbali
tradition: sunni
fields:
  - sufi
  - preacher
regions:
  - iraq
teachers:
  - abu-al-khattab-al-kalwadhani
  - abu-al-wafa-ibn-aqil
  - abu-zakariyya-al-tibrizi
aliases:
  known-as:
    - الجيلاني
    - عبد القادر الكيلاني
    - Abdul Qadir Gilani
    - غوث پاك
    - پيران پير
    - محبوب سبحاني
  full:
    - عبد القادر بن موسى بن عبد الله
  kunya:
    - أبو محمد
  laqab:
    - محيي الدين
  nisba:
    - الجيلاني
    - الجيلي
    - الكيلاني
    - البغدادي
    - الحنبلي
  epithet:
    - الغوث الأعظم
  regional:
    - Ghaus-e-Azam
    - Abdülkadir Geylani
    - Ghous Pak
    - Gavs-ı Azam
ids:
  shamela: 2816
  openiti: 0561CabdQadirJilani
  wikidata: Q307365
  viaf: "71359982"
  tdv: abdulkadir-i-geylani
note: Hanbali preacher and Sufi of Baghdad, eponym of the Qadiri order.
sources:
  - work: hadiyya
    at: 1/596
    for:
      - died
      - school
  - work: tdv
    at: abdulkadir-i-geylani
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

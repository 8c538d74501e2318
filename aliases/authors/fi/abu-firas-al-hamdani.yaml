id: abu-firas-al-hamdani
name:
  ar: أبو فراس الحمداني
  en: Abu Firas al-Hamdani
  translit: Abū Firās al-Ḥamdānī
born: 320
died: 357
prominence: 4
fields:
  - poet
regions:
  - syria
teachers:
  - ibn-khalawayh
aliases:
  known-as:
    - أبو فراس
  full:
    - الحارث بن سعيد بن حمدان
  kunya:
    - أبو فراس
  nisba:
    - الحمداني
    - التغلبي
ids:
  openiti: 0357AbuFirasHamdani
  viaf: "17264130"
  tdv: ebu-firas-el-hamdani
note: Hamdanid prince and poet, known for the poems of his Byzantine captivity.
sources:
  - work: kahhala
    at: 3/175
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-firas-el-hamdani
    for:
      - name
      - born
      - died
      - teachers
review:
  status: model-labelled

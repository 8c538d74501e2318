id: shirawayh-al-daylami
name:
  ar: الديلمي
  en: al-Daylami
  translit: al-Daylamī
born: 445
died: 509
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - شيرويه بن شهردار بن شيرويه
  kunya:
    - أبو شجاع
  nisba:
    - الديلمي
    - الهمذاني
ids:
  shamela: 1672
  openiti: 0509IbnShahridarDaylami
  tdv: deylemi-siruye-b-sehredar
note: Shirawayh, traditionist of Hamadhan, whose son Shahradar compiled Musnad al-Firdaws.
sources:
  - work: kahhala
    at: 4/313
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/420
    for:
      - name
  - work: tdv
    at: deylemi-siruye-b-sehredar
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: qarah-chalabi-zadah-abd-al-aziz
name:
  ar: قره چلبي زاده عبد العزيز
  en: Qarah Chalabi Zadah Abd al-Aziz
  translit: Qarah Chalabī Zādah ʻAbd al-ʻAzīz
born: 1000
died: 1068
prominence: 2
school: hanafi
fields:
  - historian
  - jurist
regions:
  - anatolia
aliases:
  regional:
    - Karaçelebizâde Abdülaziz Efendi
ids:
  tdv: karacelebizade-abdulaziz-efendi
sources:
  - work: tdv
    at: karacelebizade-abdulaziz-efendi
    for:
      - name
      - born
      - died
review:
  status: model-labelled

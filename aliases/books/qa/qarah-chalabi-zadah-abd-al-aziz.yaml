- id: rawdat-al-abrar-li-qarah-chalabi-zadah-abd-al-aziz
  name:
    ar: روضة الأبرار لقره چلبي زاده عبد العزيز
    en: Rawdat al-Abrar li-Qarah Chalabi Zadah Abd al-Aziz
    translit: Rawḍat al-abrār li-Qarah Chalabī Zādah ʻAbd al-ʻAzīz
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: karacelebizade-abdulaziz-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-i-rawdat-al-abrar-li-qarah-chalabi-zadah-abd-al-aziz
  name:
    ar: ذيل روضة الأبرار لقره چلبي زاده عبد العزيز
    en: Dhayl-i Rawdat al-Abrar li-Qarah Chalabi Zadah Abd al-Aziz
    translit: Dhayl-i Rawḍat al-abrār li-Qarah Chalabī Zādah ʻAbd al-ʻAzīz
  language: ota
  genres:
    - history
  prominence: 2
  relations:
    continuation-of:
      - rawdat-al-abrar-li-qarah-chalabi-zadah-abd-al-aziz
  sources:
    - work: tdv
      at: karacelebizade-abdulaziz-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

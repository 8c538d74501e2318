id: subhi-zadah-abd-al-aziz
name:
  ar: صبحي زاده عبد العزيز
  en: Subhi Zadah Abd al-Aziz
  translit: Ṣubḥī Zādah ʻAbd al-ʻAzīz
died: 1197
prominence: 2
fields:
  - physician
regions:
  - anatolia
aliases:
  full:
    - عبد العزيز بن محمد
  regional:
    - Hekimbaşı Abdülaziz Efendi
ids:
  tdv: abdulaziz-efendi-hekimbasi
sources:
  - work: hadiyya
    at: 1/585
    for:
      - name
      - died
  - work: tdv
    at: abdulaziz-efendi-hekimbasi
    for:
      - name
      - died
review:
  status: model-labelled

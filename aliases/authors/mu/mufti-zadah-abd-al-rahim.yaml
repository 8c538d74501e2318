id: mufti-zadah-abd-al-rahim
name:
  ar: مفتي زاده عبد الرحيم
  en: Mufti Zadah Abd al-Rahim
  translit: Muftī Zādah ʻAbd al-Raḥīm
died: 1252
prominence: 1
regions:
  - anatolia
aliases:
  regional:
    - Müftîzâde Abdürrahim Efendi
ids:
  tdv: muftizade-abdurrahim-efendi
sources:
  - work: tdv
    at: muftizade-abdurrahim-efendi
    for:
      - name
      - died
review:
  status: model-labelled

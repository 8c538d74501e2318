- id: sharh-unqud-al-zawahir-li-mufti-zadah-abd-al-rahim
  name:
    ar: شرح عنقود الزواهر لمفتي زاده عبد الرحيم
    en: Sharh Unqud al-Zawahir li-Mufti Zadah Abd al-Rahim
    translit: Sharḥ ʻUnqūd al-zawāhir li-Muftī Zādah ʻAbd al-Raḥīm
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - unqud-al-zawahir
  sources:
    - work: tdv
      at: muftizade-abdurrahim-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

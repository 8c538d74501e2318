- id: tarikh-al-sudan-al-qadim-wa-al-hadith-wa-jughrafiyatuhu
  name:
    ar: تاريخ السودان القديم والحديث وجغرافيته
    en: Tarikh al-Sudan al-Qadim wa-l-Hadith wa-Jughrafiyatuhu
    translit: Tārīkh al-Sūdān al-qadīm wa-al-ḥadīth wa-jughrāfiyatuhu
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/111
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-sina-wa-al-arab
  name:
    ar: تاريخ سينا والعرب
    en: Tarikh Sina wa-l-Arab
    translit: Tārīkh Sīnā wa-al-ʻArab
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1340NaccumShuqayr.TarikhSinaWaCarab
  sources:
    - work: openiti
      at: 1340NaccumShuqayr.TarikhSinaWaCarab
      for:
        - name
        - author
  review:
    status: model-labelled

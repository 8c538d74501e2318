- id: al-arud-li-abi-al-qasim-al-daqiqi
  name:
    ar: العروض لأبي القاسم الدقيقي
    en: al-Arud li-Abi al-Qasim al-Daqiqi
    translit: al-ʻArūḍ li-Abī al-Qāsim al-Daqīqī
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/686
      for:
        - name
        - author
    - work: kahhala
      at: 7/144
      for:
        - name
        - author
  review:
    status: model-labelled

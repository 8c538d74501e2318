- id: al-jawahir-fi-tafsir-al-quran-li-abi-al-faraj-al-shirazi
  name:
    ar: الجواهر في تفسير القرآن لأبي الفرج الشيرازي
    en: al-Jawahir fi Tafsir al-Qur'an li-Abi al-Faraj al-Shirazi
    translit: al-Jawāhir fī tafsīr al-Qurʼān li-Abī al-Faraj al-Shīrāzī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/634
      for:
        - name
        - author
    - work: idah
      at: 2/287
      for:
        - author
    - work: kahhala
      at: 6/212
      for:
        - name
        - author
  review:
    status: model-labelled

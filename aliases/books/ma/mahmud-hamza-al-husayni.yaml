- id: durr-al-asrar
  name:
    ar: در الأسرار في تفسير القرآن بالحروف المهملة
    en: Durr al-Asrar fi Tafsir al-Qur'an bi-l-Huruf al-Muhmala
    translit: Durr al-asrār fī tafsīr al-Qurʼān bi-al-ḥurūf al-muhmalah
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
    - work: idah
      at: 1/443
      for:
        - name
        - author
    - work: kahhala
      at: 12/200
      for:
        - name
        - author
  review:
    status: model-labelled

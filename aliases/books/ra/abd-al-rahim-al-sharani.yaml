- id: iqaz-al-wasnan-min-sinatihi-fi-bayan-al-al-mawsul-wa-silatihi
  name:
    ar: إيقاظ الوسنان من سنته في بيان أل الموصول وصلته
    en: Iqaz al-Wasnan min Sinatihi fi Bayan Al al-Mawsul wa-Silatihi
    translit: Īqāẓ al-wasnān min sinatihi fī bayān al al-mawṣūl wa-ṣilatihi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/563
      for:
        - name
        - author
    - work: idah
      at: 1/160
      for:
        - name
        - author
    - work: kahhala
      at: 5/207
      for:
        - name
        - author
  review:
    status: model-labelled

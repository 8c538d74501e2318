- id: kashf-al-ghita-an-mubhamat-al-sharia
  name:
    ar: كشف الغطاء عن مبهمات الشريعة الغراء
    en: Kashf al-Ghita an Mubhamat al-Shari'a
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhaj-al-rashad
  name:
    ar: منهج الرشاد
    en: Manhaj al-Rashad
    translit: Manhaj al-rashād
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 1228JacfarKashifGhita.ManhajRashad
  sources:
    - work: tdv
      at: kasifulgita-cafer-b-hizir
      for:
        - name
        - author
    - work: openiti
      at: 1228JacfarKashifGhita.ManhajRashad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haqq-al-mubin
  name:
    ar: الحق المبين في تصويب المجتهدين وتخطئة الأخباريين
    en: al-Haqq al-Mubin fi Taswib al-Mujtahidin wa-Takhti'at al-Akhbariyyin
    translit: al-Ḥaqq al-mubīn fī taṣwīb al-mujtahidīn wa-takhṭiʼat al-Akhbārīyīn
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/256
      for:
        - author
    - work: kahhala
      at: 3/139
      for:
        - name
        - author
    - work: tdv
      at: kasifulgita-cafer-b-hizir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-talib-fi-marifat-al-mafrud-wa-al-wajib
  name:
    ar: بغية الطالب في معرفة المفروض والواجب
    en: Bughyat al-Talib fi Ma'rifat al-Mafrud wa-l-Wajib
    translit: Bughyat al-ṭālib fī maʻrifat al-mafrūḍ wa-al-wājib
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/256
      for:
        - author
      says:
        name: غنية الطالب في معرفة المفروض والواجب
    - work: kahhala
      at: 3/139
      for:
        - name
        - author
    - work: tdv
      at: kasifulgita-cafer-b-hizir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqaid-al-jafariyya-jafar-kashif-al-ghita
  name:
    ar: العقائد الجعفرية لجعفر كاشف الغطاء
    en: al-Aqa'id al-Ja'fariyya li-Ja'far Kashif al-Ghita
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-mamul-fi-ilm-al-usul-jafar-kashif-al-ghita
  name:
    ar: غاية المأمول في علم الأصول لجعفر كاشف الغطاء
    en: Ghayat al-Ma'mul fi Ilm al-Usul li-Ja'far Kashif al-Ghita
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-madi
  name:
    ar: القول الماضي فيما يجب للمفتي والقاضي
    en: al-Qawl al-Madi fima Yajib li-l-Mufti wa-l-Qadi
    translit: al-Qawl al-māḍī fīmā yajib lil-muftī wa-al-qāḍī
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/497
      for:
        - name
        - author
    - work: idah
      at: 2/251
      for:
        - name
        - author
    - work: kahhala
      at: 5/75
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awdah-manhaj-ila-marifat-manasik-al-hajj
  name:
    ar: أوضح منهج إلى معرفة مناسك الحج
    en: Awdah Manhaj ila Ma'rifat Manasik al-Hajj
    translit: Awḍaḥ manhaj ilá maʻrifat manāsik al-ḥajj
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/497
      for:
        - name
        - author
    - work: idah
      at: 1/150
      for:
        - name
        - author
    - work: kahhala
      at: 5/75
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-alusiyya-ala-al-risala-al-andalusiyya
  name:
    ar: الفوائد الآلوسية على الرسالة الأندلسية
    en: al-Fawa'id al-Alusiyya ala al-Risala al-Andalusiyya
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 5/75
      for:
        - name
        - author
    - work: idah
      at: 2/203
      for:
        - author
      says:
        name: الفوائد الآلوسية في شرح الاندلسية
  review:
    status: model-labelled

- id: ghamz-uyun-al-basair
  name:
    ar: غمز عيون البصائر في شرح الأشباه والنظائر
    en: Ghamz Uyun al-Basa'ir
    translit: Ghamz ʻuyūn al-baṣāʼir fī sharḥ al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - غمز عيون البصائر
  editions:
    - shamela: 21588
      publisher: دار الكتب العلمية
      year: 1405/1985
      volumes: 4
  relations:
    commentary-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  ids:
    openiti: 1098IbnMuhammadShihabDinHamawi.GhamzCuyun
  sources:
    - work: idah
      at: 2/133
      for:
        - author
    - work: hadiyya
      at: 1/165
      for:
        - author
  review:
    status: model-labelled

- id: durar-al-ibarat-wa-ghurar-al-isharat
  name:
    ar: درر العبارات وغرر الإشارات في تحقيق معاني الاستعارات
    en: Durar al-Ibarat wa-Ghurar al-Isharat fi Tahqiq Ma'ani al-Isti'arat
    translit: Durar al-ʻibārāt wa-ghurar al-ishārāt fī taḥqīq maʻānī al-istiʻārāt
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/165
      for:
        - name
        - author
    - work: idah
      at: 1/466
      for:
        - name
        - author
    - work: kahhala
      at: 2/93
      for:
        - name
        - author
    - work: tdv
      at: hamevi-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafahat-al-qurb-wa-al-ittisal
  name:
    ar: نفحات القرب والاتصال
    en: Nafahat al-Qurb wa-l-Ittisal
    translit: Nafaḥāt al-qurb wa-al-ittiṣāl
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/165
      for:
        - name
        - author
    - work: idah
      at: 2/666
      for:
        - name
        - author
    - work: tdv
      at: hamevi-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhhib-al-sahifa
  name:
    ar: تذهيب الصحيفة بنصرة الإمام أبي حنيفة
    en: Tadhhib al-Sahifa bi-Nusrat al-Imam Abi Hanifa
    translit: Tadhhīb al-ṣaḥīfah bi-nuṣrat al-Imām Abī Ḥanīfah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/164
      for:
        - name
        - author
    - work: idah
      at: 1/278
      for:
        - name
        - author
    - work: tdv
      at: hamevi-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-hisan
  name:
    ar: عقود الحسان في قواعد مذهب النعمان
    en: Uqud al-Hisan fi Qawa'id Madhhab al-Nu'man
    translit: ʻUqūd al-ḥisān fī qawāʻid madhhab al-Nuʻmān
  genres:
    - legal-maxims
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/165
      for:
        - name
        - author
    - work: idah
      at: 2/113
      for:
        - name
        - author
    - work: tdv
      at: hamevi-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iktifa-al-kalai
  name:
    ar: الاكتفا بما تضمنه من مغازي رسول الله والثلاثة الخلفا
    en: al-Iktifa
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - الاكتفاء
  editions:
    - shamela: 9770
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1420
      volumes: 2
  ids:
    openiti: 0634AbuRabicHimyari.Iktifa
  sources:
    - work: kashf
      at: 1/141
      for:
        - author
    - work: kahhala
      at: 4/277
      for:
        - author
  review:
    status: model-labelled

- id: al-musalsalat-min-al-ahadith-wa-al-athar
  name:
    ar: المسلسلات من الأحاديث والآثار
    en: al-Musalsalat min al-Ahadith wa-l-Athar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30665
  ids:
    openiti: 0634AbuRabicHimyari.Musalsalat
  sources:
    - work: openiti
      at: 0634AbuRabicHimyari.Musalsalat
      for:
        - author
    - work: shamela
      at: "30665"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juhd-al-nasih-wa-hazz-al-manih
  name:
    ar: جهد النصيح وحظ المنيح
    en: Juhd al-Nasih wa-Hazz al-Manih
    translit: Juhd al-naṣīḥ wa-ḥaẓẓ al-manīḥ
  genres:
    - literature
  prominence: 2
  sources:
    - work: idah
      at: 1/387
      for:
        - name
        - author
    - work: zirikli
      at: أبو الربيع الكلاعي
      for:
        - name
        - author
    - work: tdv
      at: kelai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-akhbar-al-bukhari-al-imam
  name:
    ar: الإعلام بأخبار البخاري الإمام
    en: al-I'lam bi-Akhbar al-Bukhari al-Imam
    translit: al-Iʻlām bi-akhbār al-Bukhārī al-imām
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
    - work: idah
      at: 1/101
      for:
        - name
        - author
    - work: tdv
      at: kelai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imtithal-li-mithal-al-mubhij
  name:
    ar: الامتثال لمثال المبهج في ابتداع الحكم واختراع الأمثال
    en: al-Imtithal li-Mithal al-Mubhij fi Ibtida al-Hikam wa-Ikhtira al-Amthal
    translit: al-Imtithāl li-mithāl al-Mubhij fī ibtidāʻ al-ḥikam wa-ikhtirāʻ al-amthāl
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
    - work: idah
      at: 1/124
      for:
        - name
        - author
    - work: kahhala
      at: 4/277
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jana-al-rutab-fi-sani-al-khutab
  name:
    ar: جنى الرطب في سني الخطب
    en: Jana al-Rutab fi Sani al-Khutab
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
    - work: idah
      at: 1/370
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-an-arbain-shaykhan-abu-al-rabi-al-kalai
  name:
    ar: الأربعون عن أربعين شيخا لأبي الربيع الكلاعي
    en: al-Arba'un an Arba'in Shaykhan li-Abi al-Rabi al-Kala'i
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 4/277
      for:
        - author
      says:
        name: كتاب الأربعين عن أربعين شيخا عن أربعين صحابيا
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-amali-fi-al-muwafaqat-al-awali
  name:
    ar: حلية الأمالي في الموافقات العوالي
    en: Hilyat al-Amali fi al-Muwafaqat al-Awali
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - author
      says:
        name: حلية الأمالي في الواقعات والعوالي
    - work: idah
      at: 1/419
      for:
        - author
      says:
        name: حلية الامالي في الواقعات والعوالي
  review:
    status: model-labelled

- id: mufawadat-al-qalb-al-alil
  name:
    ar: مفاوضة القلب العليل في منابذة الأمل الطويل
    en: Mufawadat al-Qalb al-Alil fi Munabadhat al-Amal al-Tawil
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
    - work: idah
      at: 2/522
      for:
        - name
        - author
  review:
    status: model-labelled

- id: natijat-al-hubb-al-samim-wa-zakat-al-nathir-wa-l-nazim
  name:
    ar: نتيجة الحب الصميم وزكاة النثير والنظيم
    en: Natijat al-Hubb al-Samim wa-Zakat al-Nathir wa-l-Nazim
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
    - work: idah
      at: 2/622
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuktat-al-amthal-wa-nafthat-al-sihr-al-halal
  name:
    ar: نكتة الأمثال ونفثة السحر الحلال
    en: Nuktat al-Amthal wa-Nafthat al-Sihr al-Halal
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/399
      for:
        - name
        - author
    - work: idah
      at: 2/678
      for:
        - name
        - author
  review:
    status: model-labelled

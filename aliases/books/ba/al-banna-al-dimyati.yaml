- id: ithaf-fudala-al-bashar
  name:
    ar: إتحاف فضلاء البشر في القراءات الأربعة عشر
    en: Ithaf Fudala al-Bashar
    translit: Itḥāf fuḍalāʼ al-bashar fī al-qirāʼāt al-arbaʻat ʻashar
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - إتحاف فضلاء البشر
  editions:
    - shamela: 10010
      editor: أنس مهرة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427/2006
  ids:
    openiti: 1117IbnMuhammadSharafDinDimyatti.IthafFudalaBashar
  sources:
    - work: idah
      at: 1/20
      for:
        - author
    - work: hadiyya
      at: 1/167
      for:
        - name
        - author
    - work: zirikli
      at: البناء
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhakhair-al-muhimmat
  name:
    ar: الذخائر المهمات فيما يجب الإيمان به من المسموعات
    en: al-Dhakha'ir al-Muhimmat fima Yajibu al-Iman Bihi min al-Masmu'at
    translit: al-Dhakhāʼir al-muhimmāt fīmā yajibu al-īmān bihi min al-masmūʻāt
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/167
      for:
        - name
        - author
    - work: idah
      at: 1/540
      for:
        - name
        - author
    - work: kahhala
      at: 2/71
      for:
        - name
        - author
    - work: tdv
      at: benna-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukhbat-al-rasail-wa-bulghat-al-wasail
  name:
    ar: نخبة الرسائل وبلغة الوسائل
    en: Nukhbat al-Rasa'il wa-Bulghat al-Wasa'il
    translit: Nukhbat al-rasāʼil wa-bulghat al-wasāʼil
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/168
      for:
        - name
        - author
    - work: idah
      at: 2/630
      for:
        - author
    - work: tdv
      at: benna-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-sira-al-halabiyya-al-banna-al-dimyati
  name:
    ar: مختصر السيرة الحلبية للبنا الدمياطي
    en: Mukhtasar al-Sira al-Halabiyya li-l-Banna al-Dimyati
  genres:
    - sira
  prominence: 1
  relations:
    abridgement-of:
      - al-sira-al-halabiyya
  sources:
    - work: kahhala
      at: 2/71
      for:
        - name
        - author
    - work: hadiyya
      at: 1/168
      for:
        - name
        - author
    - work: tdv
      at: benna-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

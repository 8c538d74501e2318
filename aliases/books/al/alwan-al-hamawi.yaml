- id: nasamat-al-ashar
  name:
    ar: نسمات الأسحار في مناقب وكرامات الأولياء الأخيار
    en: Nasamat al-Ashar fi Manaqib wa-Karamat al-Awliya al-Akhyar
    translit: Nasamāt al-asḥār fī manāqib wa-karāmāt al-awliyāʼ al-akhyār
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - author
    - work: idah
      at: 2/645
      for:
        - author
    - work: fihrist
      at: work_7564
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasaih-al-muhimma
  name:
    ar: النصائح المهمة للملوك والأئمة
    en: al-Nasa'ih al-Muhimma li-l-Muluk wa-l-A'imma
    translit: al-Naṣāʼiḥ al-muhimmah lil-mulūk wa-al-aʼimmah
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1955
      for:
        - name
        - author
    - work: hadiyya
      at: 1/743
      for:
        - name
        - author
    - work: kahhala
      at: 7/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ikhwan-fi-masail-al-iman
  name:
    ar: تحفة الإخوان في مسائل الإيمان
    en: Tuhfat al-Ikhwan fi Masa'il al-Iman
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/742
      for:
        - name
        - author
    - work: tdv
      at: ulvan-el-hamevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-ayn-sharh-silk-al-ayn
  name:
    ar: نور العين شرح سلك العين
    en: Nur al-Ayn Sharh Silk al-Ayn
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - silk-al-ayn
  sources:
    - work: fihrist
      at: work_1592
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-mahbuk
  name:
    ar: الجوهر المحبوك
    en: al-Jawhar al-Mahbuk
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/742
      for:
        - name
        - author
    - work: kashf
      at: 1/616
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-latif-fi-asrar-al-tasrif
  name:
    ar: فتح اللطيف في أسرار التصريف
    en: Fath al-Latif fi Asrar al-Tasrif
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - author
    - work: kashf
      at: 2/1234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujli-al-hazan
  name:
    ar: مجلي الحزن عن المحزون في مناقب السيد علي بن ميمون
    en: Mujli al-Hazan an al-Mahzun fi Manaqib al-Sayyid Ali ibn Maymun
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - name
        - author
    - work: kashf
      at: 2/1596
      for:
        - author
  review:
    status: model-labelled

- id: misbah-al-hidaya-wa-miftah-al-wilaya
  name:
    ar: مصباح الهداية ومفتاح الولاية
    en: Misbah al-Hidaya wa-Miftah al-Wilaya
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - author
      says:
        name: مصباح الهداية ومفتاح الدراية في الفروع
    - work: kashf
      at: 2/1711
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asna-al-maqasid-fi-tazim-al-masajid
  name:
    ar: أسنى المقاصد في تعظيم المساجد
    en: Asna al-Maqasid fi Ta'zim al-Masajid
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/742
      for:
        - name
        - author
    - work: idah
      at: 1/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sirr-al-maknun-fi-fadail-al-qahwa-wa-l-bunn
  name:
    ar: السر المكنون في فضائل القهوة والبن
    en: al-Sirr al-Maknun fi Fada'il al-Qahwa wa-l-Bunn
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - name
        - author
    - work: idah
      at: 2/12
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-qati
  name:
    ar: السيف القاطع لأهل المراء في قبول جوائز السلاطين والأمراء
    en: al-Sayf al-Qati li-Ahl al-Mira fi Qabul Jawa'iz al-Salatin wa-l-Umara
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - name
        - author
    - work: idah
      at: 2/36
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arais-al-ghurar-wa-gharais-al-fikar
  name:
    ar: عرائس الغرر وغرائس الفكر في أحكام النظر
    en: Ara'is al-Ghurar wa-Ghara'is al-Fikar fi Ahkam al-Nazar
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - author
    - work: idah
      at: 2/143
      for:
        - author
  review:
    status: model-labelled

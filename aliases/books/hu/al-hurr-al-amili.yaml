- id: wasail-al-shia
  name:
    ar: وسائل الشيعة
    en: Wasa'il al-Shi'a
    translit: Wasāʼil al-Shīʻah
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 4
  aliases:
    full-title:
      - تفصيل وسائل الشيعة إلى تحصيل مسائل الشريعة
    english-gloss:
      - The Means of the Shia
  editions:
    - publisher: مؤسسة آل البيت لإحياء التراث
      place: قم
      volumes: 30
  ids:
    openiti: 1104IbnHasanHurrCamili.WasailShica
  sources:
    - work: idah
      at: 1/311
      for:
        - author
    - work: hadiyya
      at: 2/304
      for:
        - author
  review:
    status: model-labelled

- id: amal-al-amil
  name:
    ar: أمل الآمل
    en: Amal al-Amil
  genres:
    - biography
  prominence: 2
  sources:
    - work: idah
      at: 1/127
      for:
        - name
        - author
    - work: hadiyya
      at: 2/304
      for:
        - name
        - author
    - work: kahhala
      at: 9/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithbat-al-hudat
  name:
    ar: إثبات الهداة
    en: Ithbat al-Hudat
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: idah
      at: 1/24
      for:
        - name
        - author
    - work: hadiyya
      at: 2/304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bidayat-al-hidaya-li-al-hurr-al-amili
  name:
    ar: بداية الهداية
    en: Bidayat al-Hidaya
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: idah
      at: 1/169
      for:
        - name
        - author
    - work: hadiyya
      at: 2/304
      for:
        - name
        - author
    - work: kahhala
      at: 9/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-saniyya-fi-al-ahadith-al-qudsiyya
  name:
    ar: الجواهر السنية في الأحاديث القدسية
    en: al-Jawahir al-Saniyya fi al-Ahadith al-Qudsiyya
    translit: al-Jawāhir al-sanīyah fī al-aḥādīth al-qudsīyah
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 1104IbnHasanHurrCamili.JawahirSaniyya
  sources:
    - work: hadiyya
      at: 2/304
      for:
        - name
        - author
    - work: kahhala
      at: 9/204
      for:
        - name
        - author
    - work: tdv
      at: hur-el-amili
      for:
        - name
        - author
    - work: openiti
      at: 1104IbnHasanHurrCamili.JawahirSaniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqaz-min-al-haja
  name:
    ar: الإيقاظ من الهجعة بالبرهان على الرجعة
    en: al-Iqaz min al-Haj'a bi-l-Burhan ala al-Raj'a
    translit: al-Īqāẓ min al-hajʻah bi-al-burhān ʻalá al-rajʻah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 1104IbnHasanHurrCamili.IqazMinHajca
  sources:
    - work: hadiyya
      at: 2/304
      for:
        - name
        - author
    - work: kahhala
      at: 9/204
      for:
        - author
    - work: tdv
      at: hur-el-amili
      for:
        - name
        - author
    - work: openiti
      at: 1104IbnHasanHurrCamili.IqazMinHajca
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-al-muhimma-fi-usul-al-aimma
  name:
    ar: الفصول المهمة في أصول الأئمة
    en: al-Fusul al-Muhimma fi Usul al-A'imma
    translit: al-Fuṣūl al-muhimmah fī uṣūl al-aʼimmah
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 1104IbnHasanHurrCamili.FusulMuhimma
  sources:
    - work: openiti
      at: 1104IbnHasanHurrCamili.FusulMuhimma
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-tamiya-fi-hukm-al-tasmiya
  name:
    ar: كشف التعمية في حكم التسمية
    en: Kashf al-Ta'miya fi Hukm al-Tasmiya
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/304
      for:
        - name
        - author
    - work: idah
      at: 2/358
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sahifa-al-sajjadiyya-al-thaniya
  name:
    ar: الصحيفة السجادية الثانية
    en: al-Sahifa al-Sajjadiyya al-Thaniya
  role: compiler
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/304
      for:
        - author
      says:
        name: الصحيفة الثانية في الأدعية
    - work: idah
      at: 2/65
      for:
        - author
      says:
        name: الصحيفة الثانية
  review:
    status: model-labelled

- id: majma-al-bahrayn-wa-matla-al-nayyirayn
  name:
    ar: مجمع البحرين ومطلع النيرين
    en: Majma al-Bahrayn wa-Matla al-Nayyirayn
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/432
      for:
        - name
        - author
    - work: kahhala
      at: 5/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-gharib-al-quran-li-al-turayhi
  name:
    ar: تفسير غريب القرآن للطريحي
    en: Tafsir Gharib al-Qur'an li-l-Turayhi
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 1085FakhrDinTurayhi.TafsirGharibQuran
  sources:
    - work: tdv
      at: turayhi
      for:
        - name
        - author
    - work: openiti
      at: 1085FakhrDinTurayhi.TafsirGharibQuran
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fakhriyya-al-kubra
  name:
    ar: الفخرية الكبرى
    en: al-Fakhriyya al-Kubra
    translit: al-Fakhrīyah al-kubrá
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/432
      for:
        - name
        - author
    - work: idah
      at: 2/180
      for:
        - name
        - author
    - work: tdv
      at: turayhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-fi-al-marathi-wa-al-khutab
  name:
    ar: المنتخب في المراثي والخطب
    en: al-Muntakhab fi al-Marathi wa-l-Khutab
    translit: al-Muntakhab fī al-marāthī wa-al-khuṭab
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 5/41
      for:
        - name
        - author
    - work: tdv
      at: turayhi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-matalib
  name:
    ar: جواهر المطالب في فضائل علي بن أبي طالب
    en: Jawahir al-Matalib fi Fada'il Ali ibn Abi Talib
    translit: Jawāhir al-maṭālib fī faḍāʼil ʻAlī ibn Abī Ṭālib
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/432
      for:
        - author
    - work: idah
      at: 1/380
      for:
        - name
        - author
    - work: kahhala
      at: 8/55
      for:
        - author
      says:
        name: جواهر المطالب في فضائل الإمام علي بن أبي طالب
  review:
    status: model-labelled

- id: jami-al-maqal
  name:
    ar: جامع المقال في تمييز المشتركة من الرجال
    en: Jami al-Maqal fi Tamyiz al-Mushtaraka min al-Rijal
    translit: Jāmiʻ al-maqāl fī tamyīz al-mushtarakah min al-rijāl
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/432
      for:
        - name
        - author
    - work: idah
      at: 1/358
      for:
        - name
        - author
    - work: kahhala
      at: 5/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-warid-wa-iqal-al-sharid
  name:
    ar: تحفة الوارد وعقال الشارد
    en: Tuhfat al-Warid wa-Iqal al-Sharid
    translit: Tuḥfat al-wārid wa-ʻiqāl al-shārid
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/432
      for:
        - name
        - author
    - work: idah
      at: 1/262
      for:
        - name
        - author
    - work: kahhala
      at: 8/55
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-diya-al-lami-fi-sharh-mukhtasar-al-sharai
  name:
    ar: الضياء اللامع في شرح مختصر الشرائع
    en: al-Diya al-Lami fi Sharh Mukhtasar al-Shara'i
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-mukhtasar-al-nafi
  sources:
    - work: kahhala
      at: 8/55
      for:
        - name
        - author
    - work: idah
      at: 2/76
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-naqi
  name:
    ar: الجوهر النقي في الرد على البيهقي
    en: al-Jawhar al-Naqi
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - الجوهر النقي
  editions:
    - shamela: 1184
      publisher: دار الفكر
  relations:
    study-of:
      - al-sunan-al-kubra-al-bayhaqi
  ids:
    openiti: 0750IbnTurkamani.JawharNaqi
  sources:
    - work: hadiyya
      at: 1/720
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-saniyya
  name:
    ar: الدرة السنية في العقيدة السنية
    en: al-Durra al-Saniyya fi al-Aqida al-Sunniyya
    translit: al-Durrah al-sanīyah fī al-ʻaqīdah al-sunnīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/740
      for:
        - name
        - author
    - work: hadiyya
      at: 1/720
      for:
        - author
    - work: idah
      at: 1/459
      for:
        - name
        - author
    - work: kahhala
      at: 7/145
      for:
        - name
        - author
    - work: tdv
      at: ibnut-turkmani-alaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-arib
  name:
    ar: بهجة الأريب في بيان ما في كتاب الله العزيز من الغريب
    en: Bahjat al-Arib fi Bayan ma fi Kitab Allah al-Aziz min al-Gharib
    translit: Bahjat al-arīb fī bayān mā fī Kitāb Allāh al-ʻazīz min al-gharīb
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/256
      for:
        - author
    - work: hadiyya
      at: 1/720
      for:
        - author
    - work: kahhala
      at: 7/145
      for:
        - name
        - author
    - work: tdv
      at: ibnut-turkmani-alaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-duafa-wa-al-matrukun-li-ibn-al-turkumani
  name:
    ar: الضعفاء والمتروكون لابن التركماني
    en: al-Du'afa wa-l-Matrukun li-Ibn al-Turkumani
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/720
      for:
        - name
        - author
    - work: tdv
      at: ibnut-turkmani-alaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sadiyya-fi-usul-al-fiqh
  name:
    ar: السعدية في أصول الفقه
    en: al-Sa'diyya fi Usul al-Fiqh
    translit: al-Saʻdīyah fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/991
      for:
        - author
      says:
        name: السعدية
    - work: hadiyya
      at: 1/720
      for:
        - name
        - author
    - work: kahhala
      at: 7/145
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-fi-ulum-al-hadith
  name:
    ar: المنتخب في علوم الحديث
    en: al-Muntakhab fi Ulum al-Hadith
    translit: al-Muntakhab fī ʻulūm al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 7/145
      for:
        - name
        - author
    - work: tdv
      at: ibnut-turkmani-alaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kifaya-fi-mukhtasar-al-hidaya
  name:
    ar: الكفاية في مختصر الهداية
    en: al-Kifaya fi Mukhtasar al-Hidaya
    translit: al-Kifāyah fī mukhtaṣar al-Hidāyah
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - al-hidaya-al-marghinani
  sources:
    - work: hadiyya
      at: 1/720
      for:
        - name
        - author
    - work: tdv
      at: ibnut-turkmani-alaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-fard-fi-al-munazara-bayna-al-narjis-wa-l-ward
  name:
    ar: الجوهر الفرد في المناظرة بين النرجس والورد
    en: al-Jawhar al-Fard fi al-Munazara bayna al-Narjis wa-l-Ward
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/720
      for:
        - name
        - author
    - work: kashf
      at: 1/621
      for:
        - name
        - author
    - work: idah
      at: 1/382
      for:
        - name
        - author
    - work: tdv
      at: ibnut-turkmani-alaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: intisar-al-faqir-al-salik
  name:
    ar: انتصار الفقير السالك لترجيح مذهب الإمام مالك
    en: Intisar al-Faqir al-Salik li-Tarjih Madhhab al-Imam Malik
    translit: Intiṣār al-faqīr al-sālik li-tarjīḥ madhhab al-Imām Mālik
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/198
      for:
        - name
        - author
    - work: idah
      at: 1/129
      for:
        - name
        - author
    - work: kahhala
      at: 11/271
      for:
        - name
        - author
    - work: tdv
      at: rai-el-endelusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-mardiyya-an-al-asila-al-nahwiyya
  name:
    ar: الأجوبة المرضية عن الأسئلة النحوية
    en: al-Ajwiba al-Mardiyya an al-As'ila al-Nahwiyya
    translit: al-Ajwibah al-marḍīyah ʻan al-asʼilah al-naḥwīyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/198
      for:
        - name
        - author
    - work: idah
      at: 1/28
      for:
        - name
        - author
    - work: tdv
      at: rai-el-endelusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unwan-al-ifada
  name:
    ar: عنوان الإفادة
    en: Unwan al-Ifada
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 2/198
      for:
        - name
        - author
    - work: idah
      at: 2/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-munir-fi-bad-ma-yahtaj-ilayhi-al-faqir
  name:
    ar: الفتح المنير في بعض ما يحتاج إليه الفقير
    en: al-Fath al-Munir fi Ba'd ma Yahtaj ilayhi al-Faqir
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/198
      for:
        - name
        - author
    - work: idah
      at: 2/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasrif-al-izzi
  name:
    ar: تصريف العزي
    en: Tasrif al-Izzi
    translit: Taṣrīf al-ʻIzzī
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - العزي
    popular-name:
      - تصريف الزنجاني
  sources:
    - work: hadiyya
      at: 1/12
      for:
        - author
    - work: fihrist
      at: work_21130
      for:
        - author
  review:
    status: model-labelled

- id: miyar-al-nuzzar
  name:
    ar: معيار النظار في علوم الأشعار
    en: Mi'yar al-Nuzzar fi Ulum al-Ash'ar
    translit: Miʻyār al-nuẓẓār fī ʻulūm al-ashʻār
  genres:
    - prosody
    - rhetoric
  prominence: 2
  sources:
    - work: idah
      at: 2/517
      for:
        - name
        - author
    - work: kahhala
      at: 6/216
      for:
        - name
        - author
    - work: tdv
      at: zencani-izzeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadi-fi-al-nahw-wa-al-tasrif
  name:
    ar: الهادي في النحو والتصريف
    en: al-Hadi fi al-Nahw wa-l-Tasrif
    translit: al-Hādī fī al-naḥw wa-al-taṣrīf
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/2027
      for:
        - author
      says:
        name: الهادي في النحو والصرف
    - work: kahhala
      at: 6/216
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashih-al-miqyas-fi-tafsir-al-qistas
  name:
    ar: تصحيح المقياس في تفسير القسطاس
    en: Tashih al-Miqyas fi Tafsir al-Qistas
  genres:
    - prosody
  prominence: 1
  relations:
    commentary-on:
      - al-qistas-fi-ilm-al-arud
  sources:
    - work: kahhala
      at: 6/216
      for:
        - name
        - author
    - work: tdv
      at: zencani-izzeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-murib-amma-fi-al-sihah-wa-l-mughrib
  name:
    ar: المعرب عما في الصحاح والمغرب
    en: al-Mu'rib amma fi al-Sihah wa-l-Mughrib
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 6/216
      for:
        - name
        - author
    - work: kashf
      at: 2/1738
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-fi-sharh-al-hadi
  name:
    ar: الكافي في شرح الهادي
    en: al-Kafi fi Sharh al-Hadi
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-hadi-fi-al-nahw-wa-al-tasrif
  sources:
    - work: hadiyya
      at: 1/638
      for:
        - name
        - author
    - work: tdv
      at: zencani-izzeddin
      for:
        - name
        - author
  review:
    status: model-labelled

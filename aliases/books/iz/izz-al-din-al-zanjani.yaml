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
        - name
        - author
    - work: kahhala
      at: 6/216
      for:
        - name
        - author
  review:
    status: model-labelled

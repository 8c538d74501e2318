- id: al-risala-al-misriyya
  name:
    ar: الرسالة المصرية
    en: al-Risala al-Misriyya
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 957
  sources:
    - work: kashf
      at: 1/891
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adwiya-al-mufrada-li-abi-al-salt-al-andalusi
  name:
    ar: الأدوية المفردة لأبي الصلت الأندلسي
    en: al-Adwiya al-Mufrada li-Abi al-Salt al-Andalusi
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/228
      for:
        - name
        - author
    - work: kahhala
      at: 3/3
      for:
        - name
        - author
    - work: fihrist
      at: work_20749
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqwim-al-dhihn
  name:
    ar: تقويم الذهن
    en: Taqwim al-Dhihn
    translit: Taqwīm al-dhihn
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 1/469
      for:
        - name
        - author
    - work: hadiyya
      at: 1/228
      for:
        - name
        - author
    - work: tdv
      at: ebus-salt-ed-dani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wajiz-fi-ilm-al-haya
  name:
    ar: الوجيز في علم الهيئة
    en: al-Wajiz fi Ilm al-Hay'a
    translit: al-Wajīz fī ʻilm al-hayʼah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 3/3
      for:
        - name
        - author
    - work: tdv
      at: ebus-salt-ed-dani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqtisar-fi-al-handasa
  name:
    ar: الاقتصار في الهندسة
    en: al-Iqtisar fi al-Handasa
    translit: al-Iqtiṣār fī al-handasah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/228
      for:
        - name
        - author
    - work: idah
      at: 1/111
      for:
        - author
      says:
        name: الاقتصار
    - work: tdv
      at: ebus-salt-ed-dani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mulah-al-asriyya
  name:
    ar: الملح العصرية من شعراء أهل الأندلس
    en: al-Mulah al-Asriyya min Shu'ara Ahl al-Andalus
    translit: al-Mulaḥ al-ʻaṣrīyah min shuʻarāʼ ahl al-Andalus
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/228
      for:
        - name
        - author
    - work: tdv
      at: ebus-salt-ed-dani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-abi-al-salt-al-andalusi
  name:
    ar: ديوان أبي الصلت الأندلسي
    en: Diwan Abi al-Salt al-Andalusi
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0528HakamIbnAbiSalt.Diwan
  sources:
    - work: openiti
      at: 0528HakamIbnAbiSalt.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-musiqa-abu-al-salt-al-andalusi
  name:
    ar: رسالة في الموسيقى لأبي الصلت الأندلسي
    en: Risala fi al-Musiqa li-Abi al-Salt al-Andalusi
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/3
      for:
        - name
        - author
    - work: hadiyya
      at: 1/228
      for:
        - name
        - author
    - work: kashf
      at: 1/894
      for:
        - name
        - author
    - work: tdv
      at: ebus-salt-ed-dani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisar-li-hunayn-ibn-ishaq-min-ali-ibn-ridwan
  name:
    ar: الانتصار لحنين بن إسحاق من علي بن رضوان
    en: al-Intisar li-Hunayn ibn Ishaq min Ali ibn Ridwan
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/228
      for:
        - name
        - author
    - work: kashf
      at: 1/173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tajrid-al-sarih
  name:
    ar: التجريد الصريح لأحاديث الجامع الصحيح
    en: al-Tajrid al-Sarih
    translit: al-Tajrīd al-ṣarīḥ li-aḥādīth al-Jāmiʻ al-ṣaḥīḥ
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - التجريد الصريح
    popular-name:
      - مختصر الزبيدي
      - مختصر صحيح البخاري
      - تجريد البخاري
    english-title:
      - Summarized Sahih al-Bukhari
  translations:
    - language: tr
      title: Sahîh-i Buhârî Muhtasarı Tecrîd-i Sarîh Tercemesi
    - language: fr
      title: Le Sommaire du Sahih al-Boukhari
  editions:
    - shamela: 96283
      editor: حسن عبد المنعم شلبي وكسرى صالح العلي
      publisher: مؤسسة الرسالة ناشرون
      place: دمشق
      year: 1430/2009
      volumes: 1
  relations:
    abridgement-of:
      - sahih-al-bukhari
  ids:
    openiti: 0893IbnAhmadZaynDinSharji.TajridSarih
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - name
        - author
    - work: kahhala
      at: 1/150
      for:
        - name
        - author
  review:
    status: model-labelled

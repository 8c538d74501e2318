- id: imraa-inda-nuqtat-al-sifr
  name:
    ar: امرأة عند نقطة الصفر
    en: Imra'a inda Nuqtat al-Sifr
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Woman at Point Zero
  review:
    status: model-labelled

- id: al-wajh-al-ari-li-al-mara-al-arabiyya
  name:
    ar: الوجه العاري للمرأة العربية
    en: al-Wajh al-Ari li-l-Mar'a al-Arabiyya
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - The Hidden Face of Eve
  review:
    status: model-labelled

- id: al-hubb-fi-zaman-al-naft
  name:
    ar: الحب في زمن النفط
    en: al-Hubb fi Zaman al-Naft
    translit: al-Ḥubb fī zaman al-nafṭ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1442NawalSacdawi.HubbFiZamanNaft
  sources:
    - work: openiti
      at: 1442NawalSacdawi.HubbFiZamanNaft
      for:
        - name
        - author
  review:
    status: model-labelled

- id: imraatan-fi-imraa
  name:
    ar: امرأتان في امرأة
    en: Imra'atan fi Imra'a
    translit: Imraʼatān fī imraʼah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1442NawalSacdawi.ImraatanFiImraa
  sources:
    - work: openiti
      at: 1442NawalSacdawi.ImraatanFiImraa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jannat-wa-iblis
  name:
    ar: جنات وإبليس
    en: Jannat wa-Iblis
    translit: Jannāt wa-Iblīs
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1442NawalSacdawi.JannatWaIblis
  sources:
    - work: openiti
      at: 1442NawalSacdawi.JannatWaIblis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kanat-hiya-al-adaf
  name:
    ar: كانت هي الأضعف
    en: Kanat Hiya al-Ad'af
    translit: Kānat hiya al-aḍʻaf
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1442NawalSacdawi.KanatHiyaAdcaf
  sources:
    - work: openiti
      at: 1442NawalSacdawi.KanatHiyaAdcaf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawt-al-rajul-al-wahid
  name:
    ar: موت الرجل الوحيد على الأرض
    en: Mawt al-Rajul al-Wahid ala al-Ard
    translit: Mawt al-rajul al-waḥīd ʻalá al-arḍ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1442NawalSacdawi.MawtRajulWahid
  sources:
    - work: openiti
      at: 1442NawalSacdawi.MawtRajulWahid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mudhakkirat-tabiba
  name:
    ar: مذكرات طبيبة
    en: Mudhakkirat Tabiba
    translit: Mudhakkirāt ṭabībah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1442NawalSacdawi.MudhakkiratTabiba
  sources:
    - work: openiti
      at: 1442NawalSacdawi.MudhakkiratTabiba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: suqut-al-imam
  name:
    ar: سقوط الإمام
    en: Suqut al-Imam
    translit: Suqūṭ al-imām
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1442NawalSacdawi.SuqutImam
  sources:
    - work: openiti
      at: 1442NawalSacdawi.SuqutImam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taallamtu-al-hubb
  name:
    ar: تعلمت الحب
    en: Ta'allamtu al-Hubb
    translit: Taʻallamtu al-ḥubb
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1442NawalSacdawi.TacallamtuHubb
  sources:
    - work: openiti
      at: 1442NawalSacdawi.TacallamtuHubb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ughniyya-al-dairiyya
  name:
    ar: الأغنية الدائرية
    en: al-Ughniyya al-Da'iriyya
    translit: al-Ughnīyah al-dāʼirīyah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1442NawalSacdawi.UghniyyaDairiyya
  sources:
    - work: openiti
      at: 1442NawalSacdawi.UghniyyaDairiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-mahafil-wa-bughyat-al-amathil
  name:
    ar: بهجة المحافل وبغية الأماثل في تلخيص السير والمعجزات والشمائل
    en: Bahjat al-Mahafil wa-Bughyat al-Amathil fi Talkhis al-Siyar wa-l-Mu'jizat wa-l-Shama'il
    translit: Bahjat al-maḥāfil wa-bughyat al-amāthil fī talkhīṣ al-siyar wa-al-muʻjizāt wa-al-shamāʼil
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/258
      for:
        - author
      says:
        name: بهجة المحافل في السير والمعجزات والشمائل
    - work: hadiyya
      at: 2/529
      for:
        - name
        - author
    - work: kahhala
      at: 13/187
      for:
        - name
        - author
    - work: zirikli
      at: العامري الحرضي
      for:
        - author
  review:
    status: model-labelled

- id: ghirbal-al-zaman
  name:
    ar: غربال الزمان
    en: Ghirbal al-Zaman
    translit: Ghirbāl al-zamān
  genres:
    - history
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/529
      for:
        - name
        - author
    - work: kahhala
      at: 13/187
      for:
        - name
        - author
    - work: zirikli
      at: العامري الحرضي
      for:
        - name
        - author
    - work: tdv
      at: amiri-yahya-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riyad-al-mustataba
  name:
    ar: الرياض المستطابة في جملة من روى في الصحيحين من الصحابة
    en: al-Riyad al-Mustataba fi Jumlat man Rawa fi al-Sahihayn min al-Sahaba
    translit: al-Riyāḍ al-mustaṭābah fī jumlat man rawá fī al-Ṣaḥīḥayn min al-ṣaḥābah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/937
      for:
        - name
        - author
    - work: kahhala
      at: 13/187
      for:
        - name
        - author
    - work: zirikli
      at: العامري الحرضي
      for:
        - author
      says:
        name: الرياض المستطابة في معرفة من روى في الصحيحين من الصحابة
  review:
    status: model-labelled

- id: al-udad-fima-la-yastaghni-anhu-ahad
  name:
    ar: العدد فيما لا يستغني عنه أحد
    en: al-Udad fima la Yastaghni Anhu Ahad
    translit: al-ʻUdad fīmā lā yastaghnī ʻanhu aḥad
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/529
      for:
        - name
        - author
    - work: idah
      at: 2/96
      for:
        - author
    - work: kahhala
      at: 13/187
      for:
        - name
        - author
    - work: tdv
      at: amiri-yahya-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-al-itiqad-wa-ma-yakthur-ilayhi-ihtiyaj-al-ibad
  name:
    ar: بيان الاعتقاد وما يكثر إليه احتياج العباد
    en: Bayan al-I'tiqad wa-ma Yakthur ilayhi Ihtiyaj al-Ibad
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/529
      for:
        - name
        - author
    - work: idah
      at: 1/204
      for:
        - name
        - author
  review:
    status: model-labelled

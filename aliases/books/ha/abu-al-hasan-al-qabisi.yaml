- id: al-munabbih-li-al-fatin
  name:
    ar: المنبه للفطن من غوائل الفتن
    en: al-Munabbih li-l-Fatin min Ghawa'il al-Fitan
    translit: al-Munabbih lil-faṭin min ghawāʼil al-fitan
  genres:
    - general
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - author
    - work: idah
      at: 2/566
      for:
        - name
        - author
    - work: kahhala
      at: 7/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munqidh-min-shubah-al-tawil
  name:
    ar: المنقذ من شبه التأويل
    en: al-Munqidh min Shubah al-Ta'wil
    translit: al-Munqidh min shubah al-taʼwīl
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - name
        - author
    - work: idah
      at: 2/584
      for:
        - name
        - author
    - work: kahhala
      at: 7/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-mufassala
  name:
    ar: الرسالة المفصلة لأحوال المتعلمين وأحكام المعلمين والمتعلمين
    en: al-Risala al-Mufassala li-Ahwal al-Muta'allimin wa-Ahkam al-Mu'allimin wa-l-Muta'allimin
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kahhala
      at: 7/194
      for:
        - name
        - author
    - work: hadiyya
      at: 1/685
      for:
        - name
        - author
    - work: tdv
      at: kabisi--fakih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mumahhad-fi-al-fiqh-wa-ahkam-al-diyana
  name:
    ar: الممهد في الفقه وأحكام الديانة
    en: al-Mumahhad fi al-Fiqh wa-Ahkam al-Diyana
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manasik-al-hajj-abu-al-hasan-al-qabisi
  name:
    ar: مناسك الحج لأبي الحسن القابسي
    en: Manasik al-Hajj li-Abi al-Hasan al-Qabisi
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/685
      for:
        - name
        - author
  review:
    status: model-labelled

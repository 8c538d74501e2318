- id: al-kawakib-al-nayyirat
  name:
    ar: الكواكب النيرات في معرفة من اختلط من الرواة الثقات
    en: al-Kawakib al-Nayyirat
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الكواكب النيرات
  editions:
    - shamela: 309
      editor: عبد القيوم عبد رب النبي
      publisher: جامعة أم القرى
      year: 1401/1981
  sources:
    - work: idah
      at: 2/391
      for:
        - author
    - work: hadiyya
      at: 1/231
      for:
        - author
    - work: zirikli
      at: ابن الكيال
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-al-qulub-wa-nayl-al-matlub
  name:
    ar: حياة القلوب ونيل المطلوب
    en: Hayat al-Qulub wa-Nayl al-Matlub
    translit: Ḥayāt al-qulūb wa-nayl al-maṭlūb
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/231
      for:
        - name
        - author
    - work: idah
      at: 1/425
      for:
        - name
        - author
    - work: kahhala
      at: 3/41
      for:
        - name
        - author
    - work: tdv
      at: ibnul-keyyal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anjum-al-zawahir
  name:
    ar: الأنجم الزواهر في تحريم القراءة بلحون أهل الفسق والكبائر
    en: al-Anjum al-Zawahir fi Tahrim al-Qira'a bi-Luhun Ahl al-Fisq wa-l-Kaba'ir
    translit: al-Anjum al-zawāhir fī taḥrīm al-qirāʼah bi-luḥūn ahl al-fisq wa-al-kabāʼir
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/231
      for:
        - name
        - author
    - work: idah
      at: 1/131
      for:
        - name
        - author
    - work: kahhala
      at: 3/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asna-al-maqasid
  name:
    ar: أسنى المقاصد في معرفة حقوق الولد على الوالد
    en: Asna al-Maqasid fi Ma'rifat Huquq al-Walad ala al-Walid
    translit: Asná al-maqāṣid fī maʻrifat ḥuqūq al-walad ʻalá al-wālid
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/231
      for:
        - name
        - author
    - work: idah
      at: 1/82
      for:
        - name
        - author
    - work: kahhala
      at: 3/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-zawahi
  name:
    ar: الجواهر الزواهي في ذم الملاعب والملاهي
    en: al-Jawahir al-Zawahi fi Dhamm al-Mala'ib wa-l-Malahi
    translit: al-Jawāhir al-zawāhī fī dhamm al-malāʻib wa-al-malāhī
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/231
      for:
        - name
        - author
    - work: idah
      at: 1/376
      for:
        - name
        - author
    - work: kahhala
      at: 3/41
      for:
        - name
        - author
  review:
    status: model-labelled

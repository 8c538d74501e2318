- id: kanz-al-fawaid
  name:
    ar: كنز الفوائد
    en: Kanz al-Fawa'id
  genres:
    - creed
  prominence: 2
  sources:
    - work: idah
      at: 2/386
      for:
        - name
        - author
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madin-al-jawahir-wa-riyadat-al-khawatir
  name:
    ar: معدن الجواهر ورياضة الخواطر
    en: Ma'din al-Jawahir wa-Riyadat al-Khawatir
    translit: Maʻdin al-jawāhir wa-riyāḍat al-khawāṭir
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0449AbuFathKarajiki.MacdinJawahir
  sources:
    - work: hadiyya
      at: 2/70
      for:
        - author
    - work: fihrist
      at: work_4290
      for:
        - name
        - author
    - work: openiti
      at: 0449AbuFathKarajiki.MacdinJawahir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-abidin-li-al-karajaki
  name:
    ar: روضة العابدين للكراجكي
    en: Rawdat al-Abidin li-l-Karajaki
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
    - work: idah
      at: 1/595
      for:
        - name
        - author
    - work: kahhala
      at: 11/27
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maunat-al-farid
  name:
    ar: معونة الفارض في استخراج سهام الفرائض
    en: Ma'unat al-Farid fi Istikhraj Siham al-Fara'id
    translit: Maʻūnat al-fāriḍ fī istikhrāj sihām al-farāʼiḍ
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
    - work: idah
      at: 2/515
      for:
        - name
        - author
    - work: kahhala
      at: 11/27
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istinsar-fi-al-nass
  name:
    ar: الاستنصار في النص على الأئمة الأطهار
    en: al-Istinsar fi al-Nass ala al-A'imma al-Athar
    translit: al-Istinṣār fī al-naṣṣ ʻalá al-aʼimmah al-aṭhār
  genres:
    - creed
  prominence: 1
  aliases:
    popular-name:
      - الاستبصار في النص على الأئمة الأطهار
  ids:
    openiti: 0449AbuFathKarajiki.Istibsar
  sources:
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
    - work: idah
      at: 1/70
      for:
        - name
        - author
    - work: kahhala
      at: 11/27
      for:
        - name
        - author
    - work: openiti
      at: 0449AbuFathKarajiki.Istibsar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-alawiyya-li-al-karajaki
  name:
    ar: الرسالة العلوية للكراجكي
    en: al-Risala al-Alawiyya li-l-Karajaki
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0449AbuFathKarajiki.RisalaCalawiyya
  sources:
    - work: openiti
      at: 0449AbuFathKarajiki.RisalaCalawiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taajjub-li-al-karajaki
  name:
    ar: التعجب للكراجكي
    en: al-Ta'ajjub li-l-Karajaki
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0449AbuFathKarajiki.Tacajjub
  sources:
    - work: openiti
      at: 0449AbuFathKarajiki.Tacajjub
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibana-an-al-mumathala-fi-al-istidlal-bayna-tariq-al-nubuwwa-wa-l-imama
  name:
    ar: الإبانة عن المماثلة في الاستدلال بين طريق النبوة والإمامة
    en: al-Ibana an al-Mumathala fi al-Istidlal bayna Tariq al-Nubuwwa wa-l-Imama
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
    - work: idah
      at: 1/8
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-ala-sihhat-tul-umr-al-imam-sahib-al-zaman
  name:
    ar: البرهان على صحة طول عمر الإمام صاحب الزمان
    en: al-Burhan ala Sihhat Tul Umr al-Imam Sahib al-Zaman
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
    - work: idah
      at: 1/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minhaj-fi-marifat-manasik-al-hajj
  name:
    ar: المنهاج في معرفة مناسك الحاج
    en: al-Minhaj fi Ma'rifat Manasik al-Hajj
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
    - work: idah
      at: 2/588
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talqin-awlad-al-muminin
  name:
    ar: تلقين أولاد المؤمنين
    en: Talqin Awlad al-Mu'minin
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 11/27
      for:
        - name
        - author
    - work: hadiyya
      at: 2/70
      for:
        - author
  review:
    status: model-labelled

- id: dalil-al-nass-bi-khabar-al-ghadir
  name:
    ar: دليل النص بخبر الغدير
    en: Dalil al-Nass bi-Khabar al-Ghadir
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0449AbuFathKarajiki.DalilNass
  sources:
    - work: openiti
      at: 0449AbuFathKarajiki.DalilNass
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mubin-an-wujub-mash-al-rijlayn
  name:
    ar: القول المبين عن وجوب مسح الرجلين
    en: al-Qawl al-Mubin an Wujub Mash al-Rijlayn
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 0449AbuFathKarajiki.QawlMubin
  sources:
    - work: openiti
      at: 0449AbuFathKarajiki.QawlMubin
      for:
        - name
        - author
  review:
    status: model-labelled

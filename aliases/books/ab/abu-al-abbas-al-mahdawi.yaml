- id: al-tafsil-al-jami
  name:
    ar: التفصيل الجامع لعلوم التنزيل
    en: al-Tafsil al-Jami li-Ulum al-Tanzil
    translit: al-Tafṣīl al-jāmiʻ li-ʻulūm al-tanzīl
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 2/27
      for:
        - name
        - author
    - work: tdv
      at: mehdevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hidaya-ila-madhahib-al-qurra-al-saba
  name:
    ar: الهداية إلى مذاهب القراء السبعة
    en: al-Hidaya ila Madhahib al-Qurra al-Sab'a
    translit: al-Hidāyah ilá madhāhib al-qurrāʼ al-sabʻah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: tdv
      at: mehdevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-surat-al-tawhid-li-ali-al-nuri-al-mazandarani
  name:
    ar: تفسير سورة التوحيد لعلي النوري المازندراني
    en: Tafsir Surat al-Tawhid li-Ali al-Nuri al-Mazandarani
    translit: Tafsīr Sūrat al-Tawḥīd li-ʻAlī al-Nūrī al-Māzandarānī
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/774
      for:
        - name
        - author
    - work: kahhala
      at: 7/54
      for:
        - name
        - author
  review:
    status: model-labelled

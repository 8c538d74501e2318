- id: al-yawaqit-fi-ilm-al-mawaqit-li-ibrahim-ibn-ali-al-asbahi
  name:
    ar: اليواقيت في علم المواقيت لإبراهيم بن علي الأصبحي
    en: al-Yawaqit fi Ilm al-Mawaqit li-Ibrahim ibn Ali al-Asbahi
    translit: al-Yawāqīt fī ʻilm al-mawāqīt li-Ibrāhīm ibn ʻAlī al-Aṣbaḥī
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/12
      for:
        - author
      says:
        name: اليواقيت في معرفة المواقيت
    - work: idah
      at: 2/732
      for:
        - author
      says:
        name: اليواقيت في معرفة المواقيت
    - work: kahhala
      at: 1/67
      for:
        - author
      says:
        name: اليواقيت في معرفة المواقيت
    - work: fihrist
      at: work_2437
      for:
        - name
        - author
  review:
    status: model-labelled

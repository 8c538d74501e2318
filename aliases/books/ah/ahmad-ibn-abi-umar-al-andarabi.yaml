- id: qiraat-al-qurra-al-marufin
  name:
    ar: قراءات القراء المعروفين بروايات الرواة المشهورين
    en: Qira'at al-Qurra al-Ma'rufin bi-Riwayat al-Ruwat al-Mashhurin
    translit: Qirāʼāt al-qurrāʼ al-maʻrūfīn bi-riwāyāt al-ruwāh al-mashhūrīn
  genres:
    - recitation
  prominence: 2
  sources:
    - work: tdv
      at: enderabi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-mandud-li-ibn-tayy-al-faqani
  name:
    ar: الدر المنضود لابن طي الفقعاني
    en: al-Durr al-Mandud li-Ibn Tayy al-Faq'ani
    translit: al-Durr al-manḍūd li-Ibn Ṭayy al-Faqʻānī
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 0855IbnTayyFaqacani.DurrMandud
  sources:
    - work: openiti
      at: 0855IbnTayyFaqacani.DurrMandud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-li-ibn-tayy-al-faqani
  name:
    ar: المسائل لابن طي الفقعاني
    en: al-Masa'il li-Ibn Tayy al-Faq'ani
    translit: al-Masāʼil li-Ibn Ṭayy al-Faqʻānī
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 0855IbnTayyFaqacani.Masail
  sources:
    - work: openiti
      at: 0855IbnTayyFaqacani.Masail
      for:
        - name
        - author
  review:
    status: model-labelled

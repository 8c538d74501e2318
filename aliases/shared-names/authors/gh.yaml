- names:
    - الغزالي
    - al-Ghazali
  type: author
  default: abu-hamid-al-ghazali
  others:
    - muhammad-al-ghazali-al-saqqa
  reason: Al-Ghazali alone is the author of the Ihya; the modern writer is cited with his given name.

- names:
    - الغماري
    - al-Ghumari
  type: author
  ask:
    - ahmad-al-ghumari
    - abd-allah-al-ghumari

- names:
    - ابن غانم المقدسي
  type: author
  ask:
    - ibn-ghanim-al-maqdisi
    - nur-al-din-ibn-ghanim-al-maqdisi

- names:
    - محمد الغزالي
    - Muhammad al-Ghazali
  type: author
  default: muhammad-al-ghazali-al-saqqa
  others:
    - abu-hamid-al-ghazali
  reason: The Egyptian author published under this name; in Persian and Urdu, Abu Hamid is Imam Muhammad Ghazali.
